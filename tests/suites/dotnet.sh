#!/usr/bin/env bash
# The .NET package as release/build makes it, and its sources under Mono, which stands in for Unity.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../../release/lib.sh"

need_debian mono mono-runtime
need_debian mcs mono-mcs # It brings Mono's class libraries.
stage linux-x86_64
DIST=$SCRATCH/dist
export LEXICADE_DIST=$DIST
mkdir "$DIST"
# shellcheck source=dotnet/sdk.sh
. dotnet/sdk.sh

step "the package, from a kit of the library that the other suites link"
tests/c/library.sh
install -D -t "$STAGE/lib" target/c/liblexicade.so
add_notices "$STAGE/share/doc/lexicade" x86_64-unknown-linux-gnu default lexicade-ffi
pack_tar
release/build dotnet
release/check dotnet

# Each of the manual's examples is a block of one method, and its comments are what it prints.
examples() {
  # shellcheck disable=SC2016
  sed -n '/^```csharp$/,/^```$/{s/^```csharp$/{/; s/^```$/}/; p}' docs/dotnet.md release/registries/nuget.md
}
printf 'using System;\nusing Lexicade;\nstatic class Manual { public static void Run() {\n%s\n} }\n' "$(examples)" >"$SCRATCH/Manual.cs"

# passes COMMAND...
passes() {
  "$@" checks
  "$@" transcripts
  "$@" manual | diff -u <(examples | sed -n 's|.*; // ||p') -
}

step "the checks, the transcripts and the manual, on the package"
dotnet build dotnet/tests --verbosity quiet --artifacts-path "$SCRATCH/build" --output "$SCRATCH/tests" \
  -p:LexicadeVersion="$VERSION" -p:Manual="$SCRATCH/Manual.cs"
passes dotnet "$SCRATCH/tests/Tests.dll"

step "the same under Mono, on the package's sources as C# 9"
compiler=$(dotnet --list-sdks | sed -n '$s|\(.*\) \[\(.*\)\]|\2/\1/Roslyn/bincore/csc.dll|p')
dotnet "$compiler" -nologo -langversion:9 -warnaserror -nostdlib -r:/usr/lib/mono/4.5/{mscorlib,System,System.Core}.dll \
  -out:"$SCRATCH/Tests.exe" -define:WITH_SOURCES -recurse:"$NUGET_PACKAGES/lexicade/$VERSION/src/*.cs" dotnet/tests/*.cs "$SCRATCH/Manual.cs"
LD_LIBRARY_PATH=$STAGE/lib passes mono "$SCRATCH/Tests.exe"
