"""`mj draw`: where its tables are, its faults and its views."""
