from typing import Annotated

from litestar.di import NamedDependency
from litestar.params import QueryParameter, SkipValidation

from whileaway.service.parts import Parts

Backend = NamedDependency[SkipValidation[Parts]]
Limit = Annotated[int, QueryParameter(ge=1, le=10_000)]
Count = Annotated[int, QueryParameter(ge=0, le=2**53)]
