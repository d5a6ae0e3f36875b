"""Academy's own key, which is made when it is first needed."""

import secrets
import time
from functools import lru_cache
from typing import Any

from academy.lti.models import Key

LIFETIME = 300
# Some platforms allow no leeway, and refuse what was issued in their future.
BACKDATED = 5


def public_keys() -> dict[str, Any]:
    import jwt

    key = _key()
    public = jwt.algorithms.RSAAlgorithm.to_jwk(_loaded(key.secret).public_key(), as_dict=True)
    about = {"kty": "RSA", "kid": key.kid, "alg": "RS256", "use": "sig"}
    return {"keys": [about | {"n": public["n"], "e": public["e"]}]}


def sign(claims: dict[str, Any]) -> str:
    import jwt

    key, at = _key(), int(time.time())
    times = {"iat": at - BACKDATED, "exp": at - BACKDATED + LIFETIME}
    return jwt.encode(claims | times, _loaded(key.secret), "RS256", headers={"kid": key.kid})


def replace_key() -> None:
    """The old key is no longer published, since the usual reason is that it has leaked."""
    Key.objects.update_or_create(pk=1, defaults=_new_key())


def _key() -> Key:
    return Key.objects.first() or Key.objects.get_or_create(pk=1, defaults=_new_key())[0]


def _new_key() -> dict[str, str]:
    from cryptography.hazmat.primitives import serialization as form
    from cryptography.hazmat.primitives.asymmetric import rsa

    private = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = private.private_bytes(form.Encoding.PEM, form.PrivateFormat.PKCS8, form.NoEncryption())
    return {"kid": secrets.token_hex(16), "secret": pem.decode()}


@lru_cache(maxsize=1)
def _loaded(pem: str) -> Any:
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    return load_pem_private_key(pem.encode(), None)
