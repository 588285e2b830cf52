"""One search over the core rules and every team's."""
