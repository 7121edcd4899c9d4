#!/usr/bin/env bash
# The NuGet package in a new project, which plays the example.
# shellcheck source=tests/downloads/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=dotnet/sdk.sh
. "$ROOT/dotnet/sdk.sh"

step "dotnet add package"
dotnet new console --no-restore --no-update-check --output Game >/dev/null
cd Game || exit
prints 'added to file' dotnet add package Lexicade --source "$DIST"
package=$(echo "$NUGET_PACKAGES"/lexicade/*)
has_notices "$package/notices/linux-x64" crc
ls "$package"/{LICENSE,NOTICE,dotnet.md,lib/netstandard2.0/Lexicade.Managed.xml,src/Lexicade.cs,src/Generated/Native.cs} >/dev/null

step "the example"
cp "$ROOT/examples/csharp/Play.cs" Program.cs
dotnet build --no-restore --verbosity quiet -warnaserror --output game
prints 'Morph WIND to MILL.*--- That is not a valid word.*1 MIND' dotnet game/Game.dll 2026-11-30 <<<$'xind\nmind'
prints 'Hint: mild.*3 moves \(par 3\), 1 hint.*Streak: 1' dotnet game/Game.dll 2026-11-30 <<<$'?\nmild\nmill'
