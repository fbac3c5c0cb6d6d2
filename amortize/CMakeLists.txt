unchain_module(amortize STANDARD 99 GAME SOURCES deadline.c job.c schedule.c)
