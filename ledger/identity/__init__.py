"""Who said and signed what: accounts, their free text, and the service's signing keys."""
