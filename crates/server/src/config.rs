use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::BoolishValueParser;
use clap::{Parser, ValueEnum};
use ipnet::IpNet;

use crate::site::PublicUrl;

/// A self-hosted browser arcade. Send a link and play.
#[derive(Clone, Parser)]
#[command(name = "recess", version, args_override_self = true)]
pub struct Config {
    /// Address to listen on. Port 0 picks a free one
    #[arg(long, env = "RECESS_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,

    /// Listen on every interface, and print the address and a QR code for phones
    #[arg(long, env = "RECESS_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,

    /// Folder for the SQLite database [default: the platform's data folder]
    #[arg(long, env = "RECESS_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Use this PostgreSQL database instead of SQLite
    #[arg(long, env = "RECESS_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub(crate) database_url: Option<String>,

    /// The address that players use, which may have a path
    #[arg(long, env = "RECESS_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<PublicUrl>,

    /// Believe X-Forwarded-For from this address or range. May be repeated
    #[arg(long, env = "RECESS_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = address_range)]
    pub(crate) trusted_proxy: Vec<IpNet>,

    /// `off` is for benchmarks
    #[arg(
        long,
        env = "RECESS_RATE_LIMITS",
        value_name = "on|off",
        default_value = "on",
        hide_possible_values = true
    )]
    pub(crate) rate_limits: Switch,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Switch {
    On,
    Off,
}

impl Config {
    pub(crate) fn listen_address(&self) -> SocketAddr {
        let widens = self.lan && !self.listen.ip().is_unspecified();
        if widens { (Ipv4Addr::UNSPECIFIED, self.listen.port()).into() } else { self.listen }
    }

    pub(crate) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let platform = || Some(directories::BaseDirs::new()?.data_local_dir().join("recess"));
        self.data_dir
            .clone()
            .or_else(platform)
            .context("this user has no home folder; give --data-dir")
    }
}

fn address_range(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "expected an address or a range such as 10.0.0.0/8")
}
