"""Stand-ins for the parts of the standard library that the resolver uses.

Brython compiles what it imports in the browser, and the real modules take it many seconds. A test runs
every scenario in the browser and compares the results with CPython's.
"""
