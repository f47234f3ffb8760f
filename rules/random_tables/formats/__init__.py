"""Read each kind of file into tables.

`markdown`, `spreadsheet`, `text` and `foundry` are the four readers. The first three hand what they find to `grid` if
it has cells, and to `lists` if it has items.
"""
