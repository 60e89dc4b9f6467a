"""The sidebar panel, and the websocket commands behind it."""
