"""`user`."""

from typing import Annotated

import typer

from cli.context import OPERATOR, checked, opened
from cli.output import AsJson, report, table
from domain.match.core.names import words
from service.people import accounts as people
from service.people import erasure
from service.runtime.service import Service

app = typer.Typer()
user = typer.Typer(help="Accounts. These work beside a running server.", no_args_is_help=True)
app.add_typer(user, name="user")

Name = Annotated[str, typer.Argument(metavar="NAME", help="An account's name.")]
ROLES = "player, judge, head_judge or admin."
DEFAULT_URL = "http://127.0.0.1:8000"
Address = Annotated[
    str | None, typer.Option(help=f"The server's address. By default JUDGECALL_PUBLIC_URL, or {DEFAULT_URL}.")
]


def address_of(service: Service, url: str | None) -> str:
    return (url or service.settings.public_url or DEFAULT_URL).rstrip("/")


def _role(typed: str | None) -> str | None:
    return typed and "_".join(words(typed))


@user.command()
def add(name: Name, role: Annotated[str, typer.Option(help=ROLES)] = "player", as_json: AsJson = False) -> None:
    """Make an account, and print its id and a token."""
    with opened(create=True) as service:
        made = people.register(service, OPERATOR, checked(people.NewAccount, name=name, role=_role(role)))
    report(as_json, made, [f"id     {made.id}", f"token  {made.token}"])


@user.command("list")
def list_accounts(as_json: AsJson = False) -> None:
    """List the accounts, with their roles."""
    with opened() as service:
        accounts = service.ledger.accounts.all()
    report(as_json, accounts, table(("Id", "Name", "Role"), [(one.id, one.name, one.role) for one in accounts]))


@user.command()
def link(name: Name, url: Address = None, as_json: AsJson = False) -> None:
    """Print a link that signs a browser in, once, within a week."""
    with opened() as service:
        made = people.sign_in_link(service, service.ledger.accounts.get(name).id, address_of(service, url))
    report(as_json, people.SignInLink(made), [made])


@user.command()
def token(name: Name, as_json: AsJson = False) -> None:
    """Print a further token for an account."""
    with opened() as service:
        made = people.new_token(service, service.ledger.accounts.get(name))
    report(as_json, made, [made.token or ""])


@user.command()
def revoke(name: Name, as_json: AsJson = False) -> None:
    """Revoke all of an account's tokens, sessions and links."""
    with opened() as service:
        count = service.ledger.accounts.revoke(service.ledger.accounts.get(name).id)
    report(as_json, {"revoked": count}, [f"Revoked {count}."])


@user.command()
def change(
    name: Name,
    rename: Annotated[str | None, typer.Option(help="A new name.")] = None,
    role: Annotated[str | None, typer.Option(help=ROLES)] = None,
    as_json: AsJson = False,
) -> None:
    """Change an account's name or role. A new role signs out an account that a roster made: give it a new link."""
    with opened() as service:
        account = people.change_account(
            service, OPERATOR, name, checked(people.AccountChange, name=rename, role=_role(role))
        )
    report(as_json, account, [f"{account.id} is {account.name}, with the role {account.role}."])


@user.command()
def erase(name: Name, as_json: AsJson = False) -> None:
    """Erase a person's words for good, and their name in other people's. Their matches stay, and still verify."""
    with opened() as service:
        account = erasure.erase(service, OPERATOR, name)
    left = "A nickname or a misspelling in other people's texts stays: find it with 'user texts', and redact it."
    report(as_json, account, [f"Erased the name and words of {account.id}.", left])


@user.command()
def texts(phrase: Annotated[str, typer.Argument(help="A word or phrase.")], as_json: AsJson = False) -> None:
    """Find the first thousand claims, statements, rulings and appeals that hold a phrase."""
    with opened() as service:
        found = erasure.find_texts(service, OPERATOR, checked(erasure.TextQuery, q=phrase, limit=1000)).items
    lines = [line for one in found for line in (f"{one.id}  {one.author_name}", f"  {one.text}")]
    report(as_json, found, lines or ["Nothing matches."])


@user.command()
def redact(
    text: Annotated[str, typer.Argument(metavar="ID", help="A text's id, from 'user texts'.")],
    phrase: Annotated[str | None, typer.Option(help="The words to remove. By default the whole text goes.")] = None,
    as_json: AsJson = False,
) -> None:
    """Remove a phrase from a text for good, or all of it. Its match still verifies."""
    with opened() as service:
        left = erasure.redact(service, OPERATOR, text, checked(erasure.Redaction, phrase=phrase))
    report(as_json, left, [left.text])
