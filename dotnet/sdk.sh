# shellcheck shell=bash
# Puts a .NET SDK on PATH. It keeps its caches in SCRATCH, and its only source of packages is DIST.

if ! command -v dotnet >/dev/null; then
  export DOTNET_ROOT=$TOOLS/dotnet/lib/dotnet
  [ -x "$DOTNET_ROOT/dotnet" ] || micromamba create -qy -p "$TOOLS/dotnet" -c conda-forge 'dotnet-sdk=10' ||
    skip "the .NET SDK" "micromamba install -c conda-forge dotnet-sdk"
  PATH=$DOTNET_ROOT:$PATH
fi

export DOTNET_CLI_HOME=$SCRATCH/home NUGET_PACKAGES=$SCRATCH/packages RestoreConfigFile=$SCRATCH/nuget.config
export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1
# No server outlives the script, and no ICU is needed.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
cat >"$RestoreConfigFile" <<END
<configuration><packageSources><clear /><add key="dist" value="$DIST" /></packageSources></configuration>
END
