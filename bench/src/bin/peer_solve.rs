//! The command's peer: reads a plain list, builds the graph of the one length, and prints a ladder.

#[path = "../graph.rs"]
mod graph;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, list, start, target] = &arguments[..] else {
        return Err("usage: peer_solve LIST FROM TO".into());
    };
    let text = std::fs::read_to_string(list)?;
    let graph = graph::Graph::new(text.lines().filter(|word| word.len() == start.len()).collect());
    let path = graph.path(graph.numbers[start.as_str()], graph.numbers[target.as_str()]);
    println!("{}", graph.spelled(path.ok_or("no ladder")?).join(" "));
    Ok(())
}
