from typing import Annotated

from litestar.params import Dependency, Parameter

from whileaway.service.parts import Parts

Backend = Annotated[Parts, Dependency(skip_validation=True)]
Limit = Annotated[int, Parameter(ge=1, le=10_000)]
Count = Annotated[int, Parameter(ge=0, le=2**53)]
