"""All that goes over the wire, declared once. The browser's types are generated from it."""
