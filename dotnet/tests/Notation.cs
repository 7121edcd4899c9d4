// The transcripts' text, to and from the values of C#.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;
using Lexicade;

static class Notation
{
    static readonly Encoding Latin1 = Encoding.GetEncoding("iso-8859-1");

    public static string Pascal(string name) => Regex.Replace(name, "(?:^|[_.])(.)", it => it.Groups[1].Value.ToUpperInvariant());

    // A string's nearest thing to a byte that is not UTF-8 is half of a surrogate pair.
    public static string Unescaped(string text)
    {
        string bytes = Regex.Replace(Latin1.GetString(Encoding.UTF8.GetBytes(text)), @"\\n|\\x(..)",
            it => it.Value == @"\n" ? "\n" : ((char)Convert.ToByte(it.Groups[1].Value, 16)).ToString());
        return Encoding.UTF8.GetString(Latin1.GetBytes(bytes)).Replace('\uFFFD', '\uDC80');
    }

    public static object Read(string text, Type type)
    {
        if (Nullable.GetUnderlyingType(type) is Type inner) return text == "-" ? null : Read(text, inner);
        if (text.StartsWith("\"")) text = text.Substring(1, text.Length - 2);
        string[] items = text.Trim('[', ']').Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
        if (type == typeof(IEnumerable<string>)) return items.Select(it => (string)Read(it, typeof(string))).ToArray();
        if (type == typeof((int, int))) return (int.Parse(items[0]), int.Parse(items[1]));
        if (type == typeof(byte[])) return Regex.Matches(text, "..").Cast<Match>().Select(it => Convert.ToByte(it.Value, 16)).ToArray();
        if (type.IsEnum) return Enum.Parse(type, text == "-" ? "0" : Pascal(text));
        return Convert.ChangeType(Unescaped(text), type, CultureInfo.InvariantCulture);
    }

    public static string Show(object value, string fields, string separator = " ") => value switch
    {
        null => "-",
        string text => text,
        bool flag => flag ? "true" : "false",
        Enum name => name.ToString() == "None" ? "-" : Regex.Replace(name.ToString(), "(?<=.)[A-Z]", "_$0").ToLowerInvariant(),
        DateTime date => date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture),
        IFormattable number => number.ToString(null, CultureInfo.InvariantCulture),
        byte[] bytes => string.Concat(bytes.Select(it => it.ToString("x2"))),
        _ => PartsOf(value, fields).Select(it => Show(it, fields, ":")).DefaultIfEmpty("-").Aggregate((a, b) => a + separator + b),
    };

    static IEnumerable<object> PartsOf(object value, string fields) => value switch
    {
        IEnumerable items => items.Cast<object>(),
        ITuple tuple => Enumerable.Range(0, tuple.Length).Select(at => tuple[at]),
        _ => (fields?.Split(' ').Select(it => value.GetType().GetProperty(it)) ?? value.GetType().GetProperties().OrderBy(it => it.MetadataToken))
            .Select(it => it.GetValue(value)),
    };
}

/// <summary>A call's arguments, which take the types of the parameters that they are passed to.</summary>
sealed class Arguments
{
    readonly Queue<string> positional = new();
    readonly Dictionary<string, string> options = new(StringComparer.OrdinalIgnoreCase);

    public Arguments(string given)
    {
        foreach (string part in given?.Split(new[] { " | " }, StringSplitOptions.None) ?? Array.Empty<string>())
        {
            var option = Regex.Match(part, "^([a-z_]+)=(.*)$");
            if (option.Success) options[Notation.Pascal(option.Groups[1].Value)] = option.Groups[2].Value;
            else if (!part.StartsWith("@")) positional.Enqueue(part);
        }
    }

    /// <summary>A parameter that takes words, a game or a record gets the host's of that type.</summary>
    public object[] For(System.Reflection.MethodBase method, IEnumerable<NativeObject> objects)
    {
        object[] values = method.GetParameters().Select(parameter =>
        {
            var type = parameter.ParameterType;
            if (type.IsSubclassOf(typeof(NativeObject))) return objects.First(type.IsInstanceOfType);
            if (type.Name.EndsWith("Rules")) return Rules(type);
            if (options.Remove(parameter.Name, out string text) || positional.TryDequeue(out text)) return Notation.Read(text, type);
            return Type.Missing;
        }).ToArray();
        if (positional.Count + options.Count > 0) throw new ArgumentException($"{method} leaves arguments over");
        return values;
    }

    object Rules(Type type)
    {
        object rules = Activator.CreateInstance(type);
        foreach (var rule in type.GetProperties())
            if (options.Remove(rule.Name, out string text)) rule.SetValue(rules, Notation.Read(text, rule.PropertyType));
        return rules;
    }
}
