"""`cocco serve`. The main thread watches and builds; another serves, so a build blocks no page."""
