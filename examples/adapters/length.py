import math
import struct
import sys

for line in sys.stdin:
    name, *words = line.split()
    if name == "length":
        x, y, z = (struct.unpack(">f", bytes.fromhex(word[2:]))[0] for word in words)
        print(math.hypot(x, y, z))
    else:
        print("unsupported")
