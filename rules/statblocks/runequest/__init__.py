"""The stat blocks of RuneQuest.

`reader` cuts a text into blocks at each run of characteristics. `block` then reads each one with the other modules, and
rubs out of the page what they understood, so that what is left can be listed as unread.
"""
