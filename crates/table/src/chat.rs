use std::collections::VecDeque;

use rummy_protocol::{ChatLine, Problem, ServerMessage, clean_chat};
use rummy_stored::{CHAT_LINES, Change, ChatEntry, PlayerId};

use crate::names::Names;

/// The last lines said at the table.
pub(crate) struct Chat {
    entries: VecDeque<ChatEntry>,
    /// The newest line has been neither stored nor shown. An input says one line at most.
    has_news: bool,
}

impl Chat {
    pub(crate) fn new(entries: Vec<ChatEntry>) -> Chat {
        Chat { entries: entries.into(), has_news: false }
    }

    pub(crate) fn say(&mut self, author: PlayerId, text: &str) -> Result<(), Problem> {
        let number = self.entries.back().map_or(0, |last| last.number + 1);
        let entry = ChatEntry { number, author, text: clean_chat(text)? };
        if self.entries.len() >= CHAT_LINES {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
        self.has_news = true;
        Ok(())
    }

    /// Says whether they had any lines. The store removes its own copy when it deletes the player.
    pub(crate) fn forget_author(&mut self, author: PlayerId) -> bool {
        let before = self.entries.len();
        self.entries.retain(|entry| entry.author != author);
        self.entries.len() < before
    }

    pub(crate) fn authors(&self) -> impl Iterator<Item = PlayerId> {
        self.entries.iter().map(|entry| entry.author)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The line just said, to store and to show.
    pub(crate) fn take_news(&mut self, names: &Names) -> Option<(Change, ServerMessage)> {
        if !std::mem::take(&mut self.has_news) {
            return None;
        }
        let entry = self.entries.back()?;
        Some((Change::Chat(entry.clone()), ServerMessage::Chat(line(entry, names))))
    }

    pub(crate) fn history(&self, names: &Names) -> ServerMessage {
        ServerMessage::ChatHistory { lines: self.entries.iter().map(|entry| line(entry, names)).collect() }
    }
}

fn line(entry: &ChatEntry, names: &Names) -> ChatLine {
    let ChatEntry { number, author, text } = entry.clone();
    ChatLine { name: names.of_person(author), player: author, text, number }
}
