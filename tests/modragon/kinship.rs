use crate::prelude::*;

/// Three generations. All descend from Commons of two elements, so no quality gap gets in the way.
struct Family {
    mother: Pubkey,
    father: Pubkey,
    stepfather: Pubkey,
    daughter: Pubkey,
    son: Pubkey,
    /// Of the mother and the stepfather.
    half_brother: Pubkey,
    in_law: Pubkey,
    /// Of the daughter and the in-law.
    grandchild: Pubkey,
    /// Also of the daughter and the in-law.
    other_grandchild: Pubkey,
}

impl Family {
    fn raise(breeder: &Breeder) -> Self {
        let [mother, father, stepfather, in_law] =
            [Fire, Water, Water, Fire].map(|element| breeder.miner(&[element]));
        let (daughter, son) = (breeder.raise(mother, father), breeder.raise(father, mother));
        let half_brother = breeder.raise(stepfather, mother);
        let [grandchild, other_grandchild] = [(); 2].map(|()| breeder.raise(daughter, in_law));
        Self {
            mother,
            father,
            stepfather,
            daughter,
            son,
            half_brother,
            in_law,
            grandchild,
            other_grandchild,
        }
    }

    fn forbidden(&self) -> [(Pubkey, Pubkey, Error); 10] {
        [
            (self.mother, self.daughter, Error::ParentAndChild),
            (self.father, self.daughter, Error::ParentAndChild),
            (self.mother, self.half_brother, Error::ParentAndChild),
            (self.daughter, self.grandchild, Error::ParentAndChild),
            (self.in_law, self.grandchild, Error::ParentAndChild),
            (self.daughter, self.son, Error::Siblings),
            (self.daughter, self.half_brother, Error::Siblings),
            (self.son, self.half_brother, Error::Siblings),
            (self.grandchild, self.other_grandchild, Error::Siblings),
            (self.grandchild, self.grandchild, Error::SameDragon),
        ]
    }

    fn members(&self) -> [Pubkey; 9] {
        [
            self.mother,
            self.father,
            self.stepfather,
            self.daughter,
            self.son,
            self.half_brother,
            self.in_law,
            self.grandchild,
            self.other_grandchild,
        ]
    }

    fn assert_forbidden(&self, breeder: &Breeder) {
        for (a, b, error) in self.forbidden() {
            breeder.breed(a, b).refused(error);
            breeder.breed(b, a).refused(error);
        }
    }
}

#[test]
fn kin_are_refused_by_name_also_after_a_sale_and_after_a_parent_is_burned() {
    for randomness in Randomness::BOTH {
        let world = World::under(randomness);
        let (alice, bob) = (world.breeder(), world.breeder());
        let family = Family::raise(&alice);
        family.assert_forbidden(&alice);

        for member in family.members() {
            alice.sell(member, &bob);
        }
        family.assert_forbidden(&bob);

        bob.recall(family.mother).ok();
        nft::burn(&bob.wallet, family.mother).ok();
        family.assert_forbidden(&bob);
        bob.breed(family.mother, family.in_law).refused(Error::NotStationedByYou);
    }
}

#[test]
fn more_distant_kin_can_breed_and_the_tree_records_each_generation() {
    let world = World::default();
    let alice = world.breeder();
    let family = Family::raise(&alice);
    let generations = family.members().map(|member| world.creature(member).generation);
    assert_eq!(generations, [0, 0, 0, 1, 1, 1, 0, 2, 2]);
    assert_eq!(world.creature(family.grandchild).parents, [family.daughter, family.in_law]);
    for member in family.members() {
        assert!(
            world.dragon(member).form.elements().all(|element| [Fire, Water].contains(&element))
        );
    }

    alice.breed(family.mother, family.grandchild).ok();
    alice.breed(family.stepfather, family.daughter).ok();
    let cousin = alice.raise(family.son, family.other_grandchild);
    assert_eq!(world.creature(cousin).generation, 3);
}
