//! Java wants a file to be named after its public class, which a pupil's file seldom is.

use super::Syntax;
use super::tokens::{Token, tokens};

/// The names under which a Java source is built and run.
#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    /// The name that its file must have.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main_class: String,
}

impl JavaNames {
    /// Reads them from the classes at the top level of `source`.
    pub fn of(source: &str) -> Self {
        let mut tokens = tokens(source, Syntax::Java);
        tokens.retain(|&token| token != Token::Mark('\n'));
        let (mut depth, mut is_public) = (0, false);
        let (mut current, mut public, mut main) = ("Main", None, None);
        let mut package = String::new();
        for (index, pair) in tokens.windows(2).enumerate() {
            match (pair[0], pair[1], depth) {
                (Token::Mark('{'), ..) => (depth, is_public) = (depth + 1, false),
                (Token::Mark('}'), ..) => depth -= 1,
                (Token::Word("public"), _, 0) => is_public = true,
                (Token::Word("class"), Token::Word(name), 0) => {
                    current = name;
                    public = public.or(is_public.then_some(name));
                }
                (Token::Word("void"), Token::Word("main"), _) => main = main.or(Some(current)),
                (Token::Word("package"), _, 0) => {
                    let rest = tokens[index + 1..].iter();
                    for token in rest.take_while(|&&token| token != Token::Mark(';')) {
                        if let Token::Word(part) = token {
                            package.extend([part, "."]);
                        }
                    }
                }
                _ => {}
            }
        }
        let main = main.unwrap_or(current);
        Self {
            file: format!("{}.java", public.unwrap_or(main)),
            main_class: package + main,
        }
    }
}

#[test]
fn the_public_class_names_the_file_and_main_is_found() {
    let source = "package a.b; // public class Old {\n class Cell { public int row; char c = '{'; }
        class Run { public static void main(String[] a) {} } public final class Pawn {}";
    let names = JavaNames::of(source);
    assert_eq!((&*names.file, &*names.main_class), ("Pawn.java", "a.b.Run"));
}
