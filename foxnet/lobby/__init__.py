"""Commands in; addressed messages, jobs and changes for the disk out.

`lobby` runs the batches, `dispatch` parses and answers each input, and `router` takes each command
to one of the `handlers`. They change `state`, which holds the immutable values of `model`.
"""
