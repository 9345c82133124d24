//! Recipes: functions that create an entity and give it its rows.
