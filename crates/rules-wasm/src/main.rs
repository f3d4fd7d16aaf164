//! Prints every rule's signature and types as JSON, for the SDK's generator.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use serde_reflection::{Format, FormatHolder, Tracer, TracerConfig};
use trine_rules_wasm::{MODULES, Refused, Visitor};

struct Description {
    tracer: Tracer,
    rules: Map<String, Value>,
}

impl Description {
    fn trace<T: Deserialize<'static>>(&mut self) -> Format {
        let traced = self.tracer.trace_simple_type::<T>();
        traced.unwrap_or_else(|error| panic!("{}: {error}", std::any::type_name::<T>())).0
    }
}

impl Visitor for Description {
    fn enumeration<T: DeserializeOwned>(&mut self) {
        self.trace::<T>();
    }

    fn rule<Arguments: DeserializeOwned, Output: Deserialize<'static>>(
        &mut self,
        name: &str,
        docs: &[&str],
        parameters: &[&str],
        _: impl FnOnce(Arguments) -> Result<Output, Refused>,
    ) {
        let formats = match self.trace::<Arguments>() {
            Format::Tuple(formats) => formats,
            _ => Vec::new(),
        };
        let parameters: Vec<_> = (parameters.iter().zip(formats))
            .map(|(name, format)| json!({ *name: normalized(format) }))
            .collect();
        let output = normalized(self.trace::<Output>());
        let rule = json!({ "docs": docs, "parameters": parameters, "output": output });
        self.rules.insert(name.into(), rule);
    }
}

fn normalized(mut format: Format) -> Format {
    format.normalize().expect("tracing a type finds all of it");
    format
}

fn describe(module: &str) -> (String, Value) {
    let tracer = Tracer::new(TracerConfig::default());
    let mut description = Description { tracer, rules: Map::new() };
    trine_rules_wasm::list(module, &mut description);
    let types = (description.tracer.registry())
        .unwrap_or_else(|error| panic!("{error}: add them to `enums` in {module}'s `rules!`"));
    (module.into(), json!({ "rules": description.rules, "types": types }))
}

fn main() {
    println!("{}", Value::from_iter(MODULES.map(describe)));
}
