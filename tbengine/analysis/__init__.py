"""Questions about standings: why, what changed, and what another setting would give."""
