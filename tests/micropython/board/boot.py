# ruff: noqa: F821
import sys

import vfs

import micropython


@micropython.viper
def transfer(start: int, data, is_read: bool):
    disk, buffer = ptr8(int(DISK) + start), ptr8(data)
    for at in range(int(len(data))):
        if is_read:
            buffer[at] = disk[at]
        else:
            disk[at] = buffer[at]


class Disk:
    """Like a board's flash, it makes no garbage, which would spread the heap out."""

    def readblocks(self, block, data, offset=0):
        transfer(block * BLOCK + offset, data, True)

    def writeblocks(self, block, data, offset=0):
        transfer(block * BLOCK + offset, data, False)

    def ioctl(self, request, argument):
        return BLOCKS if request == 4 else BLOCK if request == 5 else 0


vfs.mount(vfs.VfsLfs2(Disk(), readsize=256, mtime=False), "/")
sys.path.append("/lib")
