// The day's ladder, with the round and the streak kept in a file: dotnet run [YYYY-MM-DD]
using System;
using System.IO;
using Lexicade;

const string SaveFile = "daily.save";

var today = DateTime.Today;
if (args.Length > 1 || args.Length == 1 && !DateTime.TryParse(args[0], out today))
{
    Console.Error.WriteLine("usage: dotnet run [YYYY-MM-DD]");
    return 2;
}
try
{
    using var words = new Words();
    using var daily = new Daily(words, File.Exists(SaveFile) ? File.ReadAllBytes(SaveFile) : null);
    daily.Open(today);
    while (Show(daily) && Console.ReadLine() is string line)
    {
        Take(daily, line.Trim());
        if (daily.IsUnsaved) Store(daily.Save());
    }
    Console.WriteLine($"Streak: {daily.Totals(today).Streak}");
    return 0;
}
catch (Exception error) when (error is LexicadeException or IOException or UnauthorizedAccessException)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}

// Says whether the round goes on.
static bool Show(Daily daily)
{
    using var round = daily.CopyMorph();
    Console.WriteLine(round.IsOver ? round.Share() : $"{round}Your word, or ? for a hint:");
    return !round.IsOver;
}

void Take(Daily daily, string line)
{
    try
    {
        if (line == "?") Console.WriteLine($"Hint: {daily.Hint(today)}");
        else daily.Play(line, today);
    }
    catch (LexicadeException refusal)
    {
        Console.WriteLine($"--- {refusal.Message}");
    }
}

// The old save stays whole until the new one is.
static void Store(byte[] save)
{
    File.WriteAllBytes(SaveFile + ".new", save);
    File.Move(SaveFile + ".new", SaveFile, overwrite: true);
}
