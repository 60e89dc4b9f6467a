"""The advisor as a service on NATS JetStream."""
