program: main.o
	$(MAKE) -C lib sum.o
	$(CC) $(CFLAGS) $(LDFLAGS) main.o lib/sum.o -o $@
