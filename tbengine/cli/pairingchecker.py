"""The entry point of `pairingchecker`, where starting and stopping are most of a run."""

import gc


def main() -> int:
    # Nearly everything made lives to the end, so collections would search it and free nothing.
    gc.disable()
    from tbengine.cli.pairing_checker import run

    status = run()
    gc.freeze()  # which spares the collection at exit too
    return status
