"""Serves the site's files from memory, and nothing else."""

from ipaddress import IPv4Address
from pathlib import PurePath

import ifaddr
import segno
from flask import Flask, Response, abort

from trashmate_tools.board.build import Files
from trashmate_tools.sim.listener import Listener
from trashmate_tools.sim.page_files import MEDIA_TYPES

HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
# A light and a dark square, in two colours that no theme changes. A code in the theme's own may be inverted.
_SQUARES = ("\033[48;5;231m  ", "\033[48;5;16m  ")


def site_server(files: Files, host: IPv4Address, port: int) -> Listener:
    app = Flask(__name__, static_folder=None)

    @app.get("/")
    @app.get("/<name>")
    def file(name: str = "index.html") -> Response:
        if name not in files:
            abort(404)
        return Response(files[name], headers=HEADERS, mimetype=MEDIA_TYPES[PurePath(name).suffix])

    return Listener(str(host), port, app)


def announce(host: IPv4Address, port: int) -> None:
    """Print where the site is. An address that other devices can reach also gets a QR code."""
    addresses = _network_addresses() if host.is_unspecified else [host]
    for address in addresses:
        url = f"http://{address}:{port}/"
        if not address.is_loopback:
            _print_qr_code(url)
        print(f"Trashmate is at {url} (Ctrl-C stops it)", flush=True)
    if not host.is_loopback:
        print(
            "Offline use needs HTTPS: at this address the page opens only while this command runs.\n"
            "To keep it on a phone, put the folder from `trashmate web OUT` on a web host.",
            flush=True,
        )


def _print_qr_code(url: str) -> None:
    for row in segno.make_qr(url).matrix_iter(border=2):
        print("".join(_SQUARES[dark] for dark in row) + "\033[0m")


def _network_addresses() -> list[IPv4Address]:
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [address for address in found if not (address.is_loopback or address.is_link_local)] or found
