### Errors and warnings about files and typed text.
