"""All that touches the user's table or makes views of it. `sync.sync` is the way in."""
