use rummy_protocol::{ChatLine, Problem, ServerMessage, clean_chat};

use crate::{Change, Person, StoredChat, Table};

/// How many lines a table keeps.
pub const CHAT_LINES: usize = 50;

impl Table {
    pub(crate) fn say(&mut self, author: &Person, text: &str) -> Result<(), Problem> {
        let number = self.chat.back().map_or(0, |last| last.line.number + 1);
        let line = ChatLine { name: author.name.clone(), text: clean_chat(text)?, number };
        let said = StoredChat { author: author.id, line: line.clone() };
        if self.chat.len() >= CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(said.clone());
        self.pending.changes.push(Change::Chat(said));
        self.pending.for_everyone.push(ServerMessage::Chat(line));
        Ok(())
    }

    /// The store has done the same to its copy.
    pub(crate) fn rewrite_chat(&mut self, author: &Person, deleted: bool) {
        for said in self.chat.iter_mut().filter(|said| said.author == author.id) {
            said.line.name.clone_from(&author.name);
            self.pending.chat_rewritten = true;
        }
        self.chat.retain(|said| !deleted || said.author != author.id);
    }

    pub(crate) fn chat_history(&self) -> ServerMessage {
        ServerMessage::ChatHistory { lines: self.chat.iter().map(|said| said.line.clone()).collect() }
    }
}
