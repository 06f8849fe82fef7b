//! A player's own name, face, devices and statistics.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use rummy_protocol::{DeviceList, Face, Me, PlayerChanges, Problem, clean_name};
use serde::Deserialize;
use uuid::Uuid;

use super::{
    Shared, cookies,
    error::{Reply, malformed},
    extract::{JsonBody, PathParams, QueryParams, SignedIn},
    shares::json_from,
    wire,
};
use crate::limits::Address;

pub(super) async fn me(signed_in: SignedIn) -> Json<Me> {
    Json(wire::me(&signed_in.caller))
}

pub(super) async fn change(
    State(app): Shared,
    address: Address,
    SignedIn { mut caller, .. }: SignedIn,
    JsonBody(PlayerChanges { name, face }): JsonBody<PlayerChanges>,
) -> Reply<Json<Me>> {
    if name.is_none() && face.is_none() {
        return Err(malformed("missing field `name` or `face`"));
    }
    let (name, face) = (name.as_deref().map(clean_name).transpose()?, face.map(Face::try_from).transpose()?);
    app.limits.account_changes.spend(address)?;
    caller.person =
        app.store.change_player(caller.person.id, name, face).await?.ok_or(Problem::Unauthorized)?;
    Ok(Json(wire::me(&caller)))
}

/// It can be done once for each player, and making players is limited.
pub(super) async fn delete(
    State(app): Shared,
    signed_in: SignedIn,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    app.store.delete_player(signed_in.player()).await?;
    Ok((StatusCode::NO_CONTENT, cookies::replace(&app.config, &headers, Some(&signed_in.token), None)))
}

pub(super) async fn devices(State(app): Shared, signed_in: SignedIn) -> Reply<Json<DeviceList>> {
    let rows = app.store.devices(signed_in.player()).await?;
    Ok(Json(DeviceList { devices: wire::devices(rows, &signed_in.caller) }))
}

pub(super) async fn sign_out(
    State(app): Shared,
    address: Address,
    signed_in: SignedIn,
    PathParams(device): PathParams<Uuid>,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    app.limits.account_changes.spend(address)?;
    if !app.store.sign_out(signed_in.player(), device).await? {
        return Err(Problem::NotFound.into());
    }
    let is_this_device = device == signed_in.caller.device;
    let cookies =
        is_this_device.then(|| cookies::replace(&app.config, &headers, Some(&signed_in.token), None));
    Ok((StatusCode::NO_CONTENT, cookies, ()))
}

#[derive(Deserialize)]
pub(super) struct Period {
    year: Option<i64>,
}

pub(super) async fn stats(
    State(app): Shared,
    address: Address,
    signed_in: SignedIn,
    QueryParams(period): QueryParams<Period>,
) -> Reply<Response> {
    app.limits.lists.spend(address)?;
    let totals = app.store.totals(signed_in.player(), period.year).await?;
    json_from(&app.workers.requests, address, move || Ok(wire::stats(totals, &signed_in.caller.person))).await
}
