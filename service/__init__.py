"""What people can do with the service, whether through the API or the command line."""
