"""The Home Assistant side: fetch the inputs, call the core, carry out its answer."""
