"""HTTP: routes, the live stream, signing in and the pages."""
