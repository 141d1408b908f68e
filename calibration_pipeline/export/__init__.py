"""The served maps as JSON, for a service in another language. docs/export.md describes the format."""
