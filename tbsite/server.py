"""Serving the site with waitress."""

import errno
import signal
import socket
import sys

import waitress
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connections

from explainers.events.chain import delete_expired
from tbengine.model.limits import FILE_BYTES
from tbsite.wsgi import application

# Well past the limit for a file, so that it is our page, not waitress, that explains a refusal.
BODY_BYTES = 8 * FILE_BYTES
READERS = 8  # threads that heavy work can never take
EVERY_INTERFACE = {"0.0.0.0", "[::]"}


def serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    _prepare_database()
    name = f"[{host}]" if ":" in host else host
    if name in EVERY_INTERFACE:
        print("Other machines must use a name that is listed in TBSITE_HOSTS.", file=sys.stderr)
        name = "[::1]" if ":" in host else "127.0.0.1"
    settings.ALLOWED_HOSTS.append(name)
    address = f"http://{name}:{listener.getsockname()[1]}/"
    print(f"Tie-Breaks Explained is at {address} (Ctrl+C stops it)", flush=True)
    # As for Ctrl+C: requests under way may finish, and the worker processes are stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    waitress.serve(
        application,
        sockets=[listener],
        threads=READERS + settings.HEAVY_PLACES,
        max_request_body_size=BODY_BYTES,
        server_name=name,  # for HTTP/1.0 clients, which need not send a Host
    )


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"tbsite: port {port} is in use. Choose another: tbsite serve --port PORT")
        sys.exit(f"tbsite: cannot listen on {host}, port {port}: {error.strerror}")


def _prepare_database() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
        delete_expired()
    except Error as error:
        sys.exit(f"tbsite: cannot prepare the database: {error}")
    connections.close_all()
