"""The application: settings, command line, use cases and the Discord side."""
