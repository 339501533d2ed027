"""Bundles, verification and keys."""

import asyncio

from fastapi import APIRouter, Response

from api.calls import Call
from api.decoding import Upload
from api.problems import HEADERS
from api.routing import MsgspecRoute, RouteOptions
from ledger.identity.signing import PublicKey
from projections.paging import Page
from replays.bundles import MOST_BYTES, Bundle, write_bundle
from replays.verification import Verification
from service.study import exporting, importing, proof

router = APIRouter(tags=["proof"], route_class=MsgspecRoute)


@router.get("/v1/matches/{id}/export", response_model=Bundle)
@RouteOptions(cost=10)
async def export_match(call: Call, id: str) -> Response:
    """A finished match as a signed bundle."""
    bundle = await exporting.export(call.service, call.who, id)
    saved_as = {"content-disposition": f'attachment; filename="{bundle.seal.match}.json"'}
    return Response(await call.in_thread(write_bundle, bundle), 200, HEADERS | saved_as, "application/json")


@router.get("/v1/matches/{id}/verification")
@RouteOptions(cost=20)
async def verify_match(call: Call, id: str) -> Verification:
    """The service's own check of a match's chain, chance and rules."""
    return await proof.verify_match(call.service, call.who, id)


@router.get("/v1/matches/{id}/chance")
@RouteOptions(cost=5)
async def check_chance(call: Call, id: str) -> proof.ChanceCheck:
    """The commitment, entropy and seed, with every shuffle and roll worked out again."""
    async with call.service.opened(call.who, id) as access:
        return await asyncio.to_thread(proof.check_chance, access)


@router.post("/v1/verifications")
@RouteOptions(upload="bundle", most_body=MOST_BYTES, retries="none", anonymous=True, cost=100)
async def verify_bundle(call: Call, body: Upload[proof.ToVerify]) -> Verification:
    """Verify a bundle. Nothing is stored."""
    return await call.service.process_pool(body.pass_to, proof.verify_upload)


@router.post("/v1/imports", status_code=201)
@RouteOptions(upload="bundle", most_body=MOST_BYTES, cost=100)
async def import_bundle(call: Call, body: Upload[importing.ToImport]) -> importing.Imported:
    """Import a bundle as a read-only, unrated match. For judges."""
    return await importing.import_bundle(call.service, call.who, body.read)


@router.post("/v1/opened-bundles", status_code=201)
@RouteOptions(upload="bundle", most_body=MOST_BYTES, retries="none", anonymous=True, cost=100)
async def open_bundle(call: Call, body: Upload[importing.ToImport]) -> importing.Imported:
    """Open a bundle in the viewer for an hour, without importing it. The `id` serves every route that reads a match."""
    return await importing.open_bundle(call.service, body.read)


@router.get("/v1/keys")
def list_keys(call: Call) -> Page[PublicKey]:
    """Every key that has signed here, the current one first."""
    return Page(call.service.ledger.public_keys())
