"""Serving the site with waitress."""

import errno
import gc
import signal
import socket
import sys
from importlib import import_module

import waitress
from django.conf import settings

from explainers import heavy
from tbengine.model.limits import FILE_BYTES
from tbsite import database, processes
from tbsite.wsgi import application

# Well past the limit for a file, so that it is our page, not waitress, that explains a refusal.
BODY_BYTES = 8 * FILE_BYTES
READERS = 8  # threads that heavy work can never take
CONNECTIONS = 500  # a browser holds up to six open
# Between collections. At Python's 700, a request's own objects grow old and bring on full
# collections, each of which walks the caches and stops every thread.
YOUNG_OBJECTS = 20_000
FORWARDED = {"x-forwarded-for", "x-forwarded-proto"}
EVERY_INTERFACE = {"0.0.0.0", "[::]"}


def serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    database.look_after()
    name = f"[{host}]" if ":" in host else host
    if name in EVERY_INTERFACE:
        print("Other machines must use a name that is listed in TBSITE_HOSTS.", file=sys.stderr)
        name = "[::1]" if ":" in host else "127.0.0.1"
    address = f"http://{name}:{listener.getsockname()[1]}/"
    print(f"Tie-Breaks Explained is at {address} (Ctrl+C stops it)", flush=True)
    with processes.others(settings.PROCESSES - 1, listener, name):
        answer_on(listener, name)


def answer_on(listener: socket.socket, name: str) -> None:
    settings.ALLOWED_HOSTS.append(name)
    database.watch_the_file()
    import_module(settings.ROOT_URLCONF)  # now, so that no visitor waits for it
    gc.freeze()  # what is loaded by now stays, so a full collection need not walk it
    gc.set_threshold(YOUNG_OBJECTS)
    # As for Ctrl+C: requests under way may finish, and the worker processes are stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    waitress.serve(
        application,
        sockets=[listener],
        threads=READERS + settings.HEAVY_PLACES,
        max_request_body_size=BODY_BYTES,
        inbuf_overflow=settings.FILE_UPLOAD_MAX_MEMORY_SIZE,
        outbuf_overflow=settings.FILE_UPLOAD_MAX_MEMORY_SIZE,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        trusted_proxy=settings.PROXY or None,
        trusted_proxy_headers=FORWARDED if settings.PROXY else set(),
        server_name=name,  # for HTTP/1.0 clients, which need not send a Host
    )
    heavy.stop()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"tbsite: port {port} is in use. Choose another: tbsite serve --port PORT")
        sys.exit(f"tbsite: cannot listen on {host}, port {port}: {error.strerror}")
