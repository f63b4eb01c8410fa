GROUP = DATA.group.astype(int) - 1
