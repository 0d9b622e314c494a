"""The limit for Python: pairs links in order of arrival, and passes each line to the partner."""

import asyncio

BUFFER = bytearray(4096)
waiting = []


class Relay(asyncio.BufferedProtocol):
    def connection_made(self, transport):
        self.transport, self.unfinished = transport, b""
        if waiting:
            self.partner = waiting.pop()
            self.partner.partner = self
        else:
            waiting.append(self)
        transport.write(b"HI\r\n")

    def get_buffer(self, sizehint):
        return BUFFER

    def buffer_updated(self, nbytes):
        *lines, self.unfinished = (self.unfinished + BUFFER[:nbytes]).split(b"\n")
        for line in lines:
            self.partner.transport.write(line + b"\n")


async def main():
    server = await asyncio.get_running_loop().create_server(Relay, "127.0.0.1", 0, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
