"""Speed, measured beside a peer in one run. `scripts/bench` runs them."""
