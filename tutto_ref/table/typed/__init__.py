"""Reading what people type at a prompt, in a record or in an example."""
