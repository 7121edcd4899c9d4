#!/usr/bin/env bash
# The NuGet package, with the shared library of each desktop whose kit has been made.
# shellcheck source=release/lib.sh
. "$(dirname "$0")/../lib.sh"

stage dotnet
# shellcheck source=dotnet/sdk.sh
. dotnet/sdk.sh

while read -r desktop runtime library; do
  kit=lexicade-$VERSION-$desktop
  if ! archive=$(compgen -G "$DIST/$kit.*"); then
    echo "The package leaves out $runtime, since release/build has not made $desktop."
    continue
  fi
  (cd "$SCRATCH" && cmake -E tar xf "$archive")
  install -D -t "$STAGE/runtimes/$runtime/native" "$SCRATCH/$kit/$library"
  install -D -m 644 -t "$STAGE/notices/$runtime" "$SCRATCH/$kit"/share/doc/lexicade/{LICENSE,NOTICE,THIRD-PARTY*}
done <<'END'
linux-x86_64 linux-x64 lib/liblexicade.so
linux-aarch64 linux-arm64 lib/liblexicade.so
windows-x86_64 win-x64 bin/lexicade.dll
macos-aarch64 osx-arm64 lib/liblexicade.dylib
macos-x86_64 osx-x64 lib/liblexicade.dylib
END
[ -d "$STAGE/runtimes" ] || fail "make a desktop's kit first, as in: release/build linux-x86_64 dotnet"

dotnet pack dotnet/Lexicade.csproj --verbosity quiet --artifacts-path "$SCRATCH/build" --output "$DIST" \
  -p:Version="$VERSION" -p:Payload="$STAGE"
