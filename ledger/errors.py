"""Refusals that come from the service, not from the rules."""

from domain.match.core.errors import Refusal


class Unauthenticated(Refusal):
    """The caller has shown no valid token."""


class TooLarge(Refusal):
    """The request passes a limit on size."""


class TooSlow(Refusal):
    """The request did not arrive in time."""


class Throttled(Refusal):
    """The caller must slow down, or close something first."""


class Unavailable(Refusal):
    """The store cannot be reached. A write may or may not have landed: retry it with the same key."""


class Unusable(Unavailable):
    """The store cannot be used as it is set up, and trying again will not help."""
