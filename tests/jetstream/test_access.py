"""Logging in, TLS, and servers that are not there."""

from base64 import b32encode, urlsafe_b64encode
from binascii import crc_hqx
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
import json
import os

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
import nkeys
import pytest

from custom_components.steward.core.errors import StewardError
from custom_components.steward.jetstream.connection import Connector, UnreachableError
from custom_components.steward.jetstream.settings import Access
from tests.support.nats import Server, environment

SECRET = "s3cr3t-word"


@pytest.fixture
def guarded(tmp_path, processes):
    async def start(config):
        processes.append(Server(tmp_path, config))
        return await processes[-1].ready()

    return start


async def connects(url, **login):
    connector = Connector(Access(servers=(url,), **login))
    await connector.close(await connector.connect())


def self_signed(folder):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
    now, hour = datetime.now(UTC), timedelta(hours=1)
    address = x509.IPAddress(ip_address("127.0.0.1"))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - hour, now + hour)
        .add_extension(x509.SubjectAlternativeName([address]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "cert").write_bytes(certificate.public_bytes(pem))
    pkcs8 = serialization.PrivateFormat.PKCS8
    (folder / "key").write_bytes(key.private_bytes(pem, pkcs8, plain))
    return folder / "cert", folder / "key"


def new_key(prefix):
    raw = bytes([nkeys.PREFIX_BYTE_SEED | prefix >> 5, (prefix & 31) << 3])
    raw += os.urandom(32)
    seed = b32encode(raw + crc_hqx(raw, 0).to_bytes(2, "little")).rstrip(b"=")
    return nkeys.from_seed(seed)


def jwt(issuer, holder, **claims):
    def encoded(data):
        return urlsafe_b64encode(data).rstrip(b"=")

    body = {"iss": issuer.public_key.decode(), "sub": holder.public_key.decode()}
    parts = ({"typ": "JWT", "alg": "ed25519-nkey"}, body | {"nats": claims})
    signed = b".".join(encoded(json.dumps(part).encode()) for part in parts)
    return (signed + b"." + encoded(issuer.sign(signed))).decode()


async def test_a_password_in_the_url_works_and_is_never_logged(guarded, launch):
    server = await guarded(f'authorization {{user: me, password: "{SECRET}@/"}}')
    right = launch(server.url.replace("//", f"//me:{SECRET}%40%2F@"), "--debug")
    wrong = launch(server.url, "--debug", env=environment(NATS_TOKEN=SECRET))

    await right.ready()
    await wrong.says("the login failed; check the credentials")

    assert SECRET not in right.log + wrong.log


async def test_a_token_works(guarded):
    server = await guarded(f'authorization {{token: "{SECRET}"}}')

    await connects(server.url, token=SECRET)
    with pytest.raises(UnreachableError, match="the login failed"):
        await connects(server.url)


async def test_an_nkey_works(guarded, tmp_path):
    user = new_key(nkeys.PREFIX_BYTE_USER)
    server = await guarded(
        f"authorization {{users: [{{nkey: {user.public_key.decode()}}}]}}"
    )
    (tmp_path / "seed").write_bytes(user.seed + b"\r\n")

    await connects(server.url, nkey=tmp_path / "seed")
    with pytest.raises(StewardError, match="not a NATS credentials file"):
        await connects(server.url, creds=tmp_path / "seed")


async def test_a_credentials_file_works(guarded, tmp_path):
    operator, user = map(new_key, (nkeys.PREFIX_BYTE_OPERATOR, nkeys.PREFIX_BYTE_USER))
    accounts = [new_key(nkeys.PREFIX_BYTE_ACCOUNT) for _ in range(2)]
    free = {"subs": -1, "data": -1, "payload": -1}
    limits = free | {"conn": -1, "imports": -1, "exports": -1, "wildcards": True}
    known = ", ".join(
        f"{each.public_key.decode()}: "
        f'"{jwt(operator, each, type="account", version=2, limits=limits)}"'
        for each in accounts
    )
    server = await guarded(
        f'operator: "{jwt(operator, operator, type="operator", version=2)}"\n'
        f"system_account: {accounts[0].public_key.decode()}\n"
        f"resolver: MEMORY\nresolver_preload: {{{known}}}"
    )
    (tmp_path / "creds").write_text(
        "-----BEGIN NATS USER JWT-----\n"
        f"{jwt(accounts[1], user, type='user', version=2, **free)}\n"
        "------END NATS USER JWT------\n\n-----BEGIN USER NKEY SEED-----\n"
        f"{user.seed.decode()}\n------END USER NKEY SEED------\n"
    )

    await connects(server.url, creds=tmp_path / "creds")
    with pytest.raises(UnreachableError, match="the login failed"):
        await connects(server.url)


async def test_tls_checks_the_server_and_shows_our_certificate(guarded, tmp_path):
    cert, key = self_signed(tmp_path)
    files = f'cert_file: "{cert}", key_file: "{key}", ca_file: "{cert}"'
    server = await guarded(f"tls {{{files}, verify: true}}")

    await connects(server.url, ca=cert, cert=cert, key=key)
    with pytest.raises(UnreachableError, match="certificate is not trusted"):
        await connects(server.url)
    with pytest.raises(UnreachableError):
        await connects(server.url, ca=cert)


async def test_asking_for_tls_never_falls_back_to_plain_text(server):
    with pytest.raises(UnreachableError, match="secure connection"):
        await connects(server.url.replace("nats:", "tls:"), token=SECRET)


async def test_an_absent_server_is_one_line_and_is_tried_again(server, launch):
    server.kill()
    watcher = launch(None, env=environment(NATS_URL=server.url))
    await watcher.says(f"Cannot reach NATS at {server.url} (nothing listens there).")

    server.start()
    await watcher.ready()

    assert watcher.log.count("Cannot reach") == 1
