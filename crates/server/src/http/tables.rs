use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json,
    extract::{FromRequestParts, Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode, request::Parts},
    middleware::Next,
    response::Response,
};
use rummy_protocol::{JoinBody, Limit, MadeTable, NewTable, Problem, TableInfo, TableList};
use rummy_store::{Caller, Door};
use rummy_table::Setup;
use uuid::Uuid;

use super::{
    Shared,
    error::{ApiError, Reply, malformed},
    extract::{At, Sent, Signed, Visitor, token},
    guard::public_url,
};
use crate::{
    app::App,
    limits::{Address, SOCKETS_PER_ADDRESS},
    live, secrets,
};

/// Finds a table by a code as it was typed.
pub(super) async fn find(app: &App, address: Address, typed: &str, asker: Option<Uuid>) -> Reply<Door> {
    let door = match typed.parse() {
        Ok(code) => app.store.door(code, asker).await?,
        Err(_) => None,
    };
    count_guess(app, address, door)
}

/// The player of a request, at the door of the table in its path.
pub(super) struct Knock(Address, Caller, Door);

impl FromRequestParts<Arc<App>> for Knock {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Knock> {
        let token = token(&parts.headers).ok_or(Problem::Unauthorized)?;
        let At::<String>(typed) = At::from_request_parts(parts, app).await?;
        let address = *parts.extensions.get().expect("the guard gives every request an address");
        let found = app.store.authenticate(&secrets::hash_token(&token), typed.parse().ok()).await?;
        let (caller, door) = found.ok_or(Problem::Unauthorized)?;
        Ok(Knock(address, caller, count_guess(app, address, door)?))
    }
}

/// One who has been in before is never held up by others' wrong guesses.
fn count_guess(app: &App, address: Address, door: Option<Door>) -> Reply<Door> {
    if !door.as_ref().is_some_and(|door| door.entered) {
        app.limits.wrong_codes.check(address)?;
    }
    door.ok_or_else(|| {
        app.limits.wrong_codes.miss(address);
        Problem::UnknownTable.into()
    })
}

pub(super) async fn create(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Signed(caller): Signed,
    headers: HeaderMap,
    Sent(wish): Sent<NewTable>,
) -> Reply<(StatusCode, Json<MadeTable>)> {
    if let Some(key) = &app.config.host_key {
        app.limits.secrets_tried.spend(address)?;
        if !wish.host_key.as_ref().is_some_and(|given| secrets::is_same_key(given, key)) {
            return Err(Problem::HostKeyRequired.into());
        }
    }
    let setup = Setup::new(caller.person.id, &wish, &mut rand::rng())?;
    app.limits.new_tables.spend(address)?;
    let password_hash = match wish.password.filter(|password| !password.is_empty()) {
        Some(password) => {
            Some(app.heavy(move || secrets::hash_password(&password)).await?.ok_or(Problem::Unavailable)?)
        }
        None => None,
    };
    loop {
        let code = secrets::new_table_code();
        if app.store.create_table(code, &setup, password_hash.as_deref()).await? {
            let url = format!("{}t/{code}", public_url(&app, &headers));
            return Ok((StatusCode::CREATED, Json(MadeTable { code, url })));
        }
    }
}

pub(super) async fn list(State(app): Shared, Visitor(caller): Visitor) -> Reply<Json<TableList>> {
    let asker = caller.map(|caller| caller.person.id);
    let tables = if app.config.public_list { app.store.public_tables(asker).await? } else { Vec::new() };
    Ok(Json(TableList { tables }))
}

pub(super) async fn info(State(app): Shared, Knock(_, _, door): Knock) -> Reply<Json<TableInfo>> {
    Ok(Json(app.store.table_info(&door).await?))
}

pub(super) async fn join(
    State(app): Shared,
    Knock(address, caller, door): Knock,
    Sent(body): Sent<JoinBody>,
) -> Reply<StatusCode> {
    if let Some(hash) = door.password_hash.clone().filter(|_| door.needs_password()) {
        let password = body.password.ok_or(Problem::PasswordRequired)?;
        app.limits.secrets_tried.spend(address)?;
        if !app.heavy(move || secrets::is_password(&password, &hash)).await? {
            return Err(Problem::WrongPassword.into());
        }
    }
    enter(&app, &door, caller.person.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn enter(app: &App, door: &Door, player: Uuid) -> Reply<()> {
    if door.is_locked() {
        return Err(Problem::TableLocked.into());
    }
    if !door.entered {
        app.store.enter(door.code, player).await?;
    }
    Ok(())
}

/// When everyone comes back at once, they wait here in order, rather than time out halfway in at the database.
pub(super) async fn queue_up(State(app): Shared, request: Request, next: Next) -> Reply<Response> {
    const TIME_IN_QUEUE: Duration = Duration::from_secs(10);
    let place = tokio::time::timeout(TIME_IN_QUEUE, app.doorway.acquire()).await;
    let _place = place.map_err(|_| Problem::Unavailable)?;
    Ok(next.run(request).await)
}

pub(super) async fn socket(
    State(app): Shared,
    Knock(address, caller, door): Knock,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply<Response> {
    if door.needs_password() {
        return Err(Problem::PasswordRequired.into());
    }
    let upgrade = upgrade.map_err(malformed)?;
    let too_many = Problem::LimitReached { what: Limit::SocketsPerAddress, max: SOCKETS_PER_ADDRESS };
    let counted = app.limits.sockets.enter(address).ok_or(too_many)?;
    enter(&app, &door, caller.person.id).await?;
    let line = app.registry.connect(door.code, caller).await?;
    Ok(live::attend(upgrade, line, counted, &app))
}
